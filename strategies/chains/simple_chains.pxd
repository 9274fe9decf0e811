cimport cython

from grader.kernel cimport sets
from grader.kernel.arguments cimport Argument, NetSearch
from grader.kernel.net cimport Net
from grader.kernel.sets cimport Ints
from .reach cimport Reach

cdef int DIGIT, CELL, MIXED, CYCLE, REMOVAL, PLACEMENT


cdef class SimpleChains(NetSearch):
    cdef Reach reach
    cdef int stamp, length, serial, longest, digits
    cdef Ints seen, parents, truths, queue, goals, path, marks, cell_marks, depths, best
    cdef bint only_shortest
    cdef list found, starts

    cpdef list search(self)
    @cython.locals(circles=bint, fails=bint, holds=bint)
    cpdef survey(self)
    @cython.locals(start=int, next_check=int, circles=bint, fails=bint, holds=bint)
    cdef list _passes(self, int first, int last, bint may_place)
    cdef void _grow(self, int root, int links, bint chain, bint cycles) except *
    @cython.locals(may_close=bint)
    cdef bint _plant(self, int root, int links) except -1
    @cython.final
    @cython.locals(same_digit=bint)
    cdef inline bint _allows(self, int links, int fact, int then) noexcept
    cdef int _trace(self, int fact, int last) except -1
    cdef int _chain(self, int root, int links) except -1
    @cython.locals(argument=Argument, is_outside=bint)
    cdef void _cycle(self, int root, int links, int fact, int last) except *
    cdef int _closing_truth(self, int root, int last) except -1
    @cython.locals(rank=cython.longlong, candidate=int, slot=int)
    cdef Argument _kept(self, int form, int root, int links, list removes)


cdef long long _then(long long rank, int value, int limit) noexcept
cdef int _rating(int form, int links, int size) except -1
