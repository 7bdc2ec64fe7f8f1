"""Writes small OpenDocument files."""

import io
import zipfile

NAMESPACES = " ".join(
    f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in ("office", "text", "style")
)


def odt_of(body, styles="", is_flat=False):
    styles, body = (
        f"<office:styles>{styles}</office:styles>",
        f"<office:body><office:text>{body}</office:text></office:body>",
    )
    if is_flat:
        return f"<office:document {NAMESPACES}>{styles}{body}</office:document>".encode()
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.text")
        archive.writestr("styles.xml", f"<office:document-styles {NAMESPACES}>{styles}</office:document-styles>")
        archive.writestr("content.xml", f"<office:document-content {NAMESPACES}>{body}</office:document-content>")
    return stream.getvalue()
