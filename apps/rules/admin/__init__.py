from apps.rules.admin import axes, couples, patterns, rules, schools, sources

__all__ = ["axes", "couples", "patterns", "rules", "schools", "sources"]
