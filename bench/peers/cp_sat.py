"""Reads a square from standard input as JSON, solves it with CP-SAT on one thread, and prints the result."""

import json
import resource
import sys

from ortools.sat.python import cp_model

# Large squares would otherwise take all the machine's memory.
resource.setrlimit(resource.RLIMIT_AS, (8 << 30, 8 << 30))

task = json.load(sys.stdin)
model = cp_model.CpModel()
size = len(task["clues"])
cells = [model.NewIntVar(clue or 1, clue or size, "") for clue in task["clues"]]
model.AddAllDifferent(cells)
for line in task["lines"]:
    model.Add(sum(cells[cell] for cell in line) == task["sum"])

solver = cp_model.CpSolver()
solver.parameters.num_workers = 1
solver.parameters.max_time_in_seconds = task["timeoutMs"] / 1000
status = {cp_model.OPTIMAL: "solved", cp_model.INFEASIBLE: "unsolvable"}.get(solver.Solve(model), "timeout")
values = [solver.Value(cell) for cell in cells] if status == "solved" else None
json.dump({"status": status, "ms": 1000 * solver.WallTime(), "cells": values}, sys.stdout)
