"""Translates core/controller into other languages. docs/architecture.md has the subset of C++.

    reader      clang's tree  ->  the neutral tree of `tree`
    copies      adds the copies that keep C++'s values apart where objects are shared
    members     spells out what C++ provides unasked: constructors, copying, an interface
    writer      the neutral tree  ->  text, with a subclass for each language in `languages`
"""
