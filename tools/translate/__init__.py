"""Translates core/controller into other languages. docs/architecture.md has the subset of C++.

    reading     turns clang's tree into the neutral one of `tree`
    copies      adds the copies that keep C++'s values apart where objects are shared
    members     spells out what C++ provides unasked: constructors, copying, an interface
    writing     turns the neutral tree into each language
"""
