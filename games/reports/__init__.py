"""What the record says about a game, a class and a child."""
