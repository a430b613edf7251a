"""What the process counts for Prometheus. No label names a server or a member."""

from prometheus_client import Counter, Gauge, Histogram

FIRST_RESPONSE = Histogram(
    "codebreaker_first_response_seconds",
    "From an interaction's arrival to Discord's receipt of the first answer.",
    buckets=(0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3),
)
FAILURES = Counter("codebreaker_failures", "Interactions that went wrong, by cause.", ["cause"])
FAULTS, STORAGE_FAILURES, UNDELIVERED, LATE, OVERLOAD = (
    FAILURES.labels(cause) for cause in ("fault", "storage", "undelivered", "late", "overload")
)
IN_HAND = Gauge("codebreaker_interactions_in_hand", "Interactions being worked on.")
SOLVER_JOBS = Gauge("codebreaker_solver_jobs", "Jobs running or waiting, by lane.", ["lane"])
SERVERS = Gauge("codebreaker_servers", "Servers on this process's shards.")
HEARTBEAT = Gauge("codebreaker_gateway_latency_seconds", "The gateway's heartbeat round trip.")
DATABASE_BYTES = Gauge("codebreaker_database_bytes", "The database file and its log.")
LAST_BACKUP = Gauge("codebreaker_last_backup_timestamp_seconds", "When the newest scheduled backup was made.")
