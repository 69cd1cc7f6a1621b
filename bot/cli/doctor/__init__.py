"""`hazard doctor`: what an owner can check before a first evening, and paste into a bug report."""

from bot.cli.doctor.examination import examine
from bot.cli.doctor.findings import Report

__all__ = ["Report", "examine"]
