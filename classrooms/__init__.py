"""Who is who: teachers, classes and children. This app knows nothing of games."""
