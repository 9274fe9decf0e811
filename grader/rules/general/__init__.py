"""The general constraints that most rules compile to, besides relations and sums."""
