cimport cython
from grader.kernel cimport sets
from grader.kernel.flat cimport FlatBoard, FlatGrid
from grader.kernel.sets cimport Candidates, Cells, Dict, Int, Ints, List

@cython.final
cdef class LinkGraph:
    cdef FlatGrid grid
    cdef bint _one_digit, _two_cells
    cdef Candidates _spared
    cdef List[Candidates] nodes, victims, _not_yet_true, _not_yet_false
    cdef List[Ints] _strong, weak, orders
    cdef List[List[Candidates]] reached
    cdef Dict[Candidates] numbers
    cdef Dict[Int] _tags

    @cython.locals(a=Int, b=Int)
    cdef link(self, Candidates first, Candidates second, Int tag)
    @cython.locals(numbers=Ints, n=Int, m=Int)
    cdef link_all(self, List[Candidates] nodes, Int tag)
    cdef _join(self, Int a, Int b, Int tag)
    cdef Int tag(self, Int a, Int b) noexcept
    @cython.locals(members=Candidates)
    cpdef link_pairs(self, object pairs)
    @cython.locals(first=Candidates, second=Candidates)
    cpdef link_nodes(self, object one, object other, Int tag)
    @cython.locals(board=FlatBoard, spot_sets=Ints, truth=Int)
    cpdef link_truths(self, bint cells_only)
    @cython.locals(
        board=FlatBoard, cell_sets=List[Cells], places=Cells, group=Cells, house=Int, digit=Int,
        cell=Int, other=Int
    )
    cpdef link_groups(self)
    cpdef bint sweep(self, Int number)
    @cython.locals(true=List[Candidates], false=Candidates, end=Int)
    cpdef list chains(self, Int sweep)
    @cython.locals(path=Ints, links=List[Ints], half=Int, other=Int)
    cdef Ints path(self, Int assumption, Int end, Int sweep)
    @cython.locals(n=Int)
    cdef nodes_on(self, Ints path)
    @cython.locals(n=Int)
    cdef tags_on(self, Ints path)
    @cython.locals(removes=Candidates, more=Candidates, last=Int, n=Int)
    cdef _chain(self, Ints path)
    @cython.locals(last=Candidates)
    cdef _link_pair(self, Candidates members)
    @cython.locals(board=FlatBoard)
    cdef _link_parts(self, Cells group, Cells rest, Int digit)
    @cython.locals(no_links=Ints, number=Int)
    cdef Int _number(self, Candidates node)
    @cython.locals(board=FlatBoard, victims=Candidates)
    cdef Candidates victims_of(self, Candidates node) noexcept
    @cython.locals(order=Ints, number=Int)
    cdef _start(self)
    @cython.locals(
        first_at=Ints, later=Ints, starts=Candidates, alike=Dict[Candidates], victims=Candidates,
        within=Ints, is_lone=Ints, count=Int, number=Int, start=Int, twin=Int, other=Int
    )
    cdef _find_weak_links(self)
    @cython.locals(
        before=List[Candidates], after=List[Candidates], order=Ints, assumptions=Candidates,
        is_listed=Ints, half=Int, number=Int, other=Int
    )
    cdef _spread(self, List[Ints] links, List[Candidates] not_yet)
