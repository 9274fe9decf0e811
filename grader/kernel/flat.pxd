cimport cython
from grader.kernel cimport sets
from grader.kernel.sets cimport Candidates, Cells, Dict, Int, Ints, List, Wide

@cython.final
cdef class FlatBoard:
    cdef Int size, stride, all_digits, cell_count, limit
    cdef List[Candidates] truths, conflicts, of_digit
    cdef List[Cells] peers, groups, houses, houses_of
    cdef List[Ints] truths_of, group_cells, house_cells
    cdef List[List[Cells]] _rivals
    cdef Ints group_house, cages, is_row
    cdef list house_kinds
    cdef Dict[Cells] cell_in

    @cython.locals(group=Int, candidate=Int)
    cdef _index_groups(self)
    @cython.locals(house=Int, cell=Int)
    cdef _index_houses(self)
    cdef Int candidate(self, Int cell, Int digit) noexcept
    cdef Int cell_of(self, Int candidate) noexcept
    cdef Int digit_of(self, Int candidate) noexcept
    cdef Int truth(self, Int house, Int digit) noexcept
    cdef Int house_of(self, Int truth) noexcept
    @cython.locals(rivals=List[Cells], cells=Cells, places=Candidates, cell=Int)
    cdef List[Cells] rivals(self, Int digit) noexcept
    @cython.locals(cells=Cells, candidate=Int)
    cdef Cells cells_of(self, Candidates candidates) noexcept
    @cython.locals(places=Candidates, cell=Int)
    cdef Candidates places(self, Cells cells, Int digit) noexcept
    @cython.locals(houses=Cells, cell=Int)
    cdef Cells houses_holding(self, Cells cells) noexcept
    @cython.locals(cells=Cells, spot=Int)
    cdef Cells cells_at(self, Ints members, Int spots) noexcept
    @cython.locals(members=Candidates)
    cpdef list digit_list(self, object candidates)
    @cython.locals(members=Candidates, candidate=Int)
    cpdef list lone_digits(self, object solution)

@cython.final
cdef class FlatGrid:
    cdef FlatBoard board
    cdef Candidates live
    cdef object _open_lanes
    cdef Ints digit_sets, _spot_sets
    cdef List[Cells] _cell_sets

    @cython.locals(lanes=Wide, count=Int)
    cdef Ints spot_sets(self)
    @cython.locals(cell_sets=List[Cells], own=Cells, cell=Int, digits=Int, digit=Int)
    cdef List[Cells] cell_sets(self)
    cdef Cells bivalue(self)
    cdef Candidates seeing(self, Int cell, Int digit) noexcept
    @cython.locals(victims=Candidates, candidate=Int)
    cdef Candidates victims(self, Candidates candidates) noexcept
    @cython.locals(block=Candidates, cell=Int, digit=Int)
    cdef Candidates block(self, Cells cells, Int digits) noexcept
    cpdef list digit_list(self)
    cpdef list spot_list(self)
    cpdef list cell_list(self)
