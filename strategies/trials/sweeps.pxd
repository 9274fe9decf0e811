cimport cython

from grader.kernel.arguments cimport Argument
from grader.kernel.branch cimport Branch
from grader.kernel.net cimport Net
from .trial cimport Trial


cdef class SweepTrial(Trial):
    cdef bint frugal, ran_dry
    cdef list lone
    cdef SweepTrial inner
    cdef int longest

    cdef int prepare(self) except -1
    @cython.locals(length=int, n=int, candidate=int, place=int, cleared="int[::1]")
    cpdef list refuted(self, list suspects, int enough, int limit)
    @cython.locals(candidate=int)
    cpdef list reach(self, list suspects)
    @cython.locals(truth=int, sweeps=int, narrowings=list, is_nested=bint)
    cdef int _follow(self, int candidate, int limit) except -1
    cdef int _take_singles(self) except -1
    cdef int _cost(self, int single) except -1
    cdef bint _take_patterns(self) except -1
    @cython.locals(lemma=Argument)
    cdef bint _take_lemmas(self, int limit) except -1
