from apps.rules.admin import axes, patterns, rules, schools, sources

__all__ = ["axes", "patterns", "rules", "schools", "sources"]
