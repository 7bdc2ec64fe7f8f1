"""Makes a run from a `Plan`, in stages whose results are cached."""
