"""The rules, written once to run both plain and compiled: see `fourcures.core.compilable`.

A function named in the plural, such as `drives`, takes a set of targets and returns those that are legal.
A function named as a verb carries out a move that is known to be legal.

The expansions' roles and events are in `boxes`, and each challenge is a module of `challenges`. The base rules ask
`modifiers` for the numbers that a card can change, and tell `hooks` of the moments at which one can act.
"""
