"""Offline speech recognition. Its libraries are imported only in the engine's process."""

import os

# The libraries read these variables at import, and this module runs before its submodules.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
os.environ["HF_HUB_DISABLE_XET"] = "1"  # Plain HTTPS, without a second client and its telemetry.
