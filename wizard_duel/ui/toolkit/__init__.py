"""The parts that screens are built from. It imports no screen."""
