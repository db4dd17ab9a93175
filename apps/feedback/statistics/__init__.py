"""From feedback to figures. Everything that this package writes can be rebuilt."""
