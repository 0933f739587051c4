"""The guided first climb: a first act whose stops are lessons, from assets/duels/first_climb.yaml."""
