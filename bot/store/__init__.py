"""All SQL. Each function works inside a transaction that a service has opened."""
