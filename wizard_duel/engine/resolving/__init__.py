"""Works out what a word or a trait would do, and changes nothing."""
