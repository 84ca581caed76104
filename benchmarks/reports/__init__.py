"""How well "Teach next" finds planted weaknesses, and how fast the reports open."""
