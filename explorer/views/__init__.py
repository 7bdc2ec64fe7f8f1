"""The explorer's screens and panels.

A view is a module with a line in `registry.VIEWS`. It defines:

    layout(context, address)        What to show. It is in the page only while the view is open.
    register(app, context)          Optional: callbacks that read, or that write only a person's own notes.
    register_writes(app, context)   Optional: callbacks that change shared data. Only the owner's app has them.
    stores()                        Optional: stores and dialogs that stay in the page at all times.

Its line gives it one of these slots:

    "tab"       It fills the page below the header, and is laid out again when the tab changes.
    "header"    It sits in the header, and is laid out once for each page load, with an empty address.
    "document"  It is a pane of Explore's document panel, for `address.document`. It may call `page.mark_documents`.
    "label"     It adds small buttons beside the chosen label in Explore, for `address.label`. They are drawn
                inside `components.static`: use `components.action`, with the store and any dialog in `stores()`.
    "notice"    It is a line under Explore's map, laid out with the tab.

Start every id with the view's name. `page` ties a view to the URL, `components` has the shared controls, and
`assets/base.css` the colours and classes. A view's own styles go in `assets/<name>.css`.
A `LexmapError` raised in any callback is shown to the user as it is. A callback that a `button`, an `action` or Enter
sets off counts as a person's step: `assets/connection.js` says when it is not saved yet, and sends it again.
"""
