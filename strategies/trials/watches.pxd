cimport cython

from grader.kernel cimport sets
from grader.kernel.arguments cimport Argument
from grader.kernel.branch cimport Branch
from grader.kernel.inferences cimport Inferrer
from grader.kernel.net cimport Net
from grader.kernel.sets cimport Candidates, Family, Int, Ints, List

cdef Int TIERS


@cython.final
cdef class Watch:
    cdef Inferrer inferrer
    cdef object why
    cdef list cells
    cdef Int tier
    cdef bint open_only


@cython.final
cdef class Watches:
    cdef Branch branch
    cdef list watches
    cdef List[Family] of_cell, of_tier
    cdef Family due, restless
    cdef Candidates live, left
    cdef Ints digits, first_digits
    cdef List[Ints] options
    cdef int noted

    @cython.locals(net=Net, watch=Watch, n=Int, cell=Int)
    cdef _index(self)
    @cython.locals(net=Net, n=Int, tier=int, argument=Argument)
    cdef void prepare(self) except *
    @cython.locals(cell=Int)
    cdef int begin(self) except -1
    @cython.locals(
        branch=Branch, net=Net, asked=Family, removals=List[Candidates], place=Int, candidate=Int,
        n=Int, before=Int,
    )
    cdef list ask(self, int tier)
    @cython.locals(among=Candidates, cells=Ints, place=Int)
    cdef int _infer(self, Watch watch, Ints options, List[Candidates] removals) except -1
    @cython.locals(watch=Watch, candidate=Int)
    cdef Argument _argument(self, Int number, Candidates victims, Candidates grounds)
