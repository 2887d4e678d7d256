"""Print what the integration, and the core integrations it is tested with, need installed."""

from importlib.util import find_spec
import json
from pathlib import Path

MANIFEST = Path(__file__).parents[1] / "custom_components/grocery_agent/manifest.json"
# Listing the services for the frontend imports the voice and camera stack.
CORE_INTEGRATIONS = (
    "anthropic", "assist_pipeline", "bring", "caldav", "camera", "conversation", "ffmpeg", "frontend", "google_tasks",
    "hassio", "local_calendar", "local_todo", "mcp_server", "mealie", "picnic", "todoist", "tts",
)  # fmt: skip


def main() -> None:
    """Print the installed release's constraints, then one requirement a line."""
    spec = find_spec("homeassistant")
    assert spec
    assert spec.origin
    core = Path(spec.origin).parent
    print(f"-c {core / 'package_constraints.txt'}")
    for manifest in (MANIFEST, *(core / "components" / name / "manifest.json" for name in CORE_INTEGRATIONS)):
        for requirement in json.loads(manifest.read_text()).get("requirements", ()):
            # requirements/<release>.txt chooses the frontend.
            if not requirement.startswith("home-assistant-frontend"):
                print(requirement)


if __name__ == "__main__":
    main()
