"""The teacher has the last word: her queue, her rulings and children's appeals."""
