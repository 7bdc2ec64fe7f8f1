"""The single values that a workspace keeps in its `state` table. Their names are on disk, so they must not change."""

from enum import StrEnum


class State(StrEnum):
    NAME = "name"
    """What the collection is called on screen."""
    CURRENT_RUN = "current run"
    REVISION = "revision"
    """A number that rises whenever documents or their metadata change."""
    NEXT_KEY = "next key"
    """The key that the next stored document gets."""
    LINKED_KEY = "linked key"
    """The value of `NEXT_KEY` when new documents were last compared with missing ones, in `collection.succession`."""
    GIVEN_TERMS = "given terms"
    """JSON: the terms of the .tv file, in a workspace that holds SOMLib vectors."""
    PENDING_UPLOAD = "pending upload"
    """JSON: the folder of the upload that is being read, and the id of the last run before it."""
    UNSCRUBBED = "unscrubbed"
    """It is set by a purge, and cleared once `scrub` has removed the erased text from the files on disk."""
    WORKING_COPY_BASE = "draft follows"
    """The version of the ontology that the working copy was last brought up to date with."""
    HANDED_OVER = "draft handed over"
    """JSON: the versions that the working copy has given to reruns which have not ended yet."""
    KEY = "key"
    """The collection's name in the explorer's URLs."""
    ADDRESS = "address"
    """Where the workspace was last served."""
