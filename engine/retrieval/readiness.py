"""Whether a workspace can be searched by meaning and, if not, what that would take."""

from engine.browsing.filters import facets
from engine.models import store
from engine.pipeline.meaning import model_folder, model_of
from engine.workspace.workspace import Run, Workspace

GAIN = "Search by meaning finds passages that say it in other words, or in another language."
GAIN_ACROSS_LANGUAGES = (
    "This collection has several languages. With meaning turned on, one tile holds a subject in all of them, and a "
    "question in one language finds the others."
)
MADE_WITHOUT_MODEL = "This map was made without the language model, so each language has its own part of it."


def keeps_languages_apart(run: Run) -> bool:
    """Whether the run has several languages, and meaning is off."""
    return len(facets(run).get("language", ())) > 1 and not model_of(run.workspace)


def was_made_without_model(run: Run) -> bool:
    """Whether the current map keeps its languages apart although meaning is on."""
    workspace = run.workspace
    if len(run.languages) < 2 or run.space.model or run.id != workspace.current or not model_of(workspace):
        return False
    # Joining needs a projection, and the point map is joined only if the subject map is.
    return bool(run.settings.dimensions and workspace.run().settings.dimensions)


def why_not(workspace: Workspace) -> str:
    """Why a workspace that has no `model_folder` cannot be searched by meaning, as the start of a sentence."""
    return "The language model is missing here" if model_of(workspace) else "Meaning is off"


def what_it_takes(workspace: Workspace) -> str:
    """What turning meaning on would install or download, for the user."""
    if not store.has_extra():
        return f"It needs further libraries. Install them with {store.INSTALL}, and start lexmap again."
    source = model.source if (model := model_of(workspace)) else store.DEFAULT_MODEL
    if model_folder(workspace) if model else store.find_downloaded(source):
        return "The language model is on this computer already, so nothing is downloaded."
    if source != store.DEFAULT_MODEL:
        return f"It gets the language model {source}, which this workspace was made with and this computer lacks."
    return (
        f"It downloads the language model {source} ({store.DEFAULT_MEGABYTES} MB) from Hugging Face, once. "
        "Your documents and questions stay on this computer."
    )


def what_turning_off_does(run: Run) -> str:
    """For the user, before they do it."""
    anew = " The map is made again, with each language in its own part." if run.space.model else ""
    return f"Without meaning, lexmap searches only by words.{anew} Your notes stay, and you can turn it on again."


def how_to_turn_on(workspace: Workspace) -> str:
    """The same for a terminal, with the command."""
    return f"To turn it on, add --meaning to lexmap build or lexmap serve. {what_it_takes(workspace)}"


def advice(workspace: Workspace) -> str:
    """For a terminal, what meaning would add to a search by words and how to get it."""
    if workspace.holds_vectors:
        return ""
    return f"{GAIN} {'Add --by meaning.' if model_folder(workspace) else how_to_turn_on(workspace)}"
