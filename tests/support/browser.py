"""Starts headless Chromium, with its own traffic to the network switched off."""

import os
import shutil

from selenium import webdriver
from selenium.webdriver.chrome.service import Service


def chromium(profile):
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    options.set_capability("goog:loggingPrefs", {"browser": "ALL", "performance": "ALL"})
    flags = ["headless", "no-first-run", f"user-data-dir={profile}"]
    for feature in ["gpu", "quic", "background-networking", "component-update", "sync"]:
        flags.append("disable-" + feature)
    for flag in flags + (["no-sandbox"] if os.geteuid() == 0 else []):
        options.add_argument("--" + flag)
    return webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)
