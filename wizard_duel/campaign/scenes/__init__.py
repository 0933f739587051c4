"""What happens between duels: prizes, shops, rests and events, each as a scene of offers."""
