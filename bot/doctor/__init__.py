"""`hazard doctor`: what an owner can check before a first evening, and paste into a bug report."""

from bot.doctor.examination import examine
from bot.doctor.findings import Report

__all__ = ["Report", "examine"]
