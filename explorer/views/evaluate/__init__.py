"""The Evaluate tab, where a facilitator runs studies. Start at `tab.py`.

The URL's parameter `study` names the open study, and `sheet` its open subtab.
"""
