cimport cython

from grader.kernel cimport sets
from grader.kernel.sets cimport Int, Ints


@cython.locals(cell=Int)
cdef bint _seat(Int digit, Ints options, Ints held, Ints tried) noexcept
@cython.locals(held=Ints, tried=Ints, chosen=Int, digit=Int)
cdef Int cheapest(Ints options, Ints order) noexcept
@cython.locals(cells=Ints)
cpdef Int cheapest_digits(object options, object order)
