"""Triage: from failing cases to findings, each with one cause and a small witness."""
