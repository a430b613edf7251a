"""The container's health check, as the image has no curl: `python -m bot.healthcheck`."""

import os
import sys
from http.client import HTTPConnection, HTTPException

if __name__ == "__main__":
    try:
        connection = HTTPConnection("127.0.0.1", int(os.environ["CODEBREAKER_MONITOR_PORT"]), timeout=8)
        connection.request("GET", "/health")
        response = connection.getresponse()
    except (OSError, HTTPException) as error:
        sys.exit(f"No answer: {error}")
    print(response.read().decode())
    sys.exit(response.status != 200)
