"""What moderators see under `/config`."""
