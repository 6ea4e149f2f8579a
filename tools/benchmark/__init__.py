"""Times cu2hip beside AMD's tools, and on generated code of growing size."""
