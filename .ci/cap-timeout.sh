# shellcheck shell=bash
# Sourced by each script that downloads the speech model. Its HTTP client, httpcore2, overflows on
# a timeout of more than 2**31 milliseconds.
((${HF_HUB_ETAG_TIMEOUT:-0} <= 2000000)) || export HF_HUB_ETAG_TIMEOUT=2000000
