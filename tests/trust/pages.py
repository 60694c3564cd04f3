"""A page as a browser would read it: its elements, and what each of its forms would send."""

from dataclasses import dataclass, field
from html.parser import HTMLParser


@dataclass
class Form:
    action: str
    method: str
    # What an untouched form sends. Controls that would send nothing are None.
    fields: dict = field(default_factory=dict)
    files: list = field(default_factory=list)
    buttons: list = field(default_factory=list)


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.elements, self._forms, self._controls = [], {}, []
        self._form = self._select = None
        self.feed(text)

    def handle_starttag(self, tag, attrs):
        attributes = {name: value or "" for name, value in attrs}
        self.elements.append((tag, attributes))
        if tag == "form":
            self._form = attributes.get("id") or len(self._forms)
            action = attributes.get("action") or attributes.get("hx-post", "")
            self._forms[self._form] = Form(action, attributes.get("method", "get").lower())
        elif tag in ("input", "select", "textarea", "button") and attributes.get("name"):
            self._controls.append((attributes.get("form", self._form), tag, attributes))
            self._select = attributes if tag == "select" else None
        elif tag == "option" and self._select and ("selected" in attributes or not self._select.get("value")):
            self._select["value"] = attributes.get("value", "")

    def handle_endtag(self, tag):
        if tag == "form":
            self._form = None

    def forms(self):
        for owner, tag, attributes in self._controls:
            name, kind, value = attributes["name"], attributes.get("type"), attributes.get("value", "")
            if not (form := self._forms.get(owner)) or name == "csrfmiddlewaretoken" or "__prefix__" in name:
                continue
            if tag == "button" or kind == "submit":
                form.buttons.append({name: value})
            elif kind == "file":
                form.files.append(name)
            elif kind in ("checkbox", "radio") and "checked" not in attributes:
                form.fields.setdefault(name, value if kind == "radio" else None)
            else:
                form.fields[name] = value or ("on" if kind == "checkbox" else "")
        return list(self._forms.values())
