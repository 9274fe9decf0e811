cimport cython

from grader.kernel cimport sets
from grader.kernel.sets cimport Int, Ints


@cython.locals(small=Ints, chosen=Ints, wider=Ints, n=Int, one=Int, choice=Int)
cdef Ints choices(Ints members, Int size, Int room)
@cython.locals(kept=Ints, choice=Int, others=Int, n=Int)
cdef Ints locked(Ints members, Int size)
@cython.locals(members=Ints, cell=Int)
cdef Ints picked(Ints digit_sets, Ints cells)
@cython.locals(members=Ints, chosen=Ints)
cpdef list choose(object small_sets, Int size, bint only_locked)
