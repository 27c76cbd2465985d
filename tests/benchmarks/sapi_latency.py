"""Measures the SAPI back end's key echo latency at five keys a second, against a fake SAPI."""

import time
from statistics import median

from speech.output.sapi import SapiBackend
from tests.windows.harness import FAKE_SAPI_COMMAND, run_fake_server

KEYS = [chr(0x4E00 + index) for index in range(100)]  # All distinct.


def measure_latencies(backend, sapi_log):
    """Return the seconds from each key to its call in `sapi_log`."""
    backend.probe_engine()
    press_times = {}
    for key in KEYS:
        backend.stop()
        press_times[key] = time.perf_counter()
        backend.enqueue_lines([key * 8])  # Long enough for the next key to interrupt it.
        time.sleep(0.2)
    backend.close()
    timed_calls = zip(sapi_log.calls, sapi_log.arrival_times, strict=False)
    return [
        call_time - press_times[call[1][0]]
        for call, call_time in timed_calls
        if call[1:] and call[1][0] in press_times
    ]


def main():
    with run_fake_server(FAKE_SAPI_COMMAND) as sapi_log:
        latencies_ms = [
            1000 * seconds for seconds in measure_latencies(SapiBackend(print), sapi_log)
        ]
    print(f"{len(latencies_ms)} of {len(KEYS)} keys spoken,", end=" ")
    print(f"median {median(latencies_ms):.0f} ms, slowest {max(latencies_ms):.0f} ms.")


if __name__ == "__main__":
    main()
