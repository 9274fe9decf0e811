# distutils: language = c++
# Nothing is compiled from sets.py: in a compiled module, `sets.each` and the rest are sets.h's.

ctypedef long long Int  # a number, or a set of digits or of spots in a house

cdef extern from "sets.h" namespace "sets":
    cppclass Bit:
        pass
    cppclass Zeros:
        pass
    cppclass Lists:
        pass
    cppclass NoKeys:
        pass

    cppclass Set[N]:
        Set& operator=(Set)
        Set& operator=(Int)
        Set& operator=(Bit)
        Set operator&(Set)
        Int operator&(Int)
        Set operator|(Set)
        Set operator|(Bit)
        Set operator^(Set)
        Set operator^(Bit)
        Set operator-(Set)
        Set operator~()
        Set operator>>(Int)
        Set operator<<(Int)
        bint operator==(Set)
        bint operator!=(Set)
        bint operator bool()
        bint operator!()
        Int bit_count()
        Int bit_length()

    cppclass Members[N]:
        cppclass iterator:
            Int operator*()
            iterator operator++()
            bint operator!=(iterator)
        iterator begin()
        iterator end()

    cppclass Digits:
        cppclass iterator:
            Int operator*()
            iterator operator++()
            bint operator!=(iterator)
        iterator begin()
        iterator end()

    cppclass List[T]:
        cppclass iterator:
            T operator*()
            iterator operator++()
            bint operator!=(iterator)
        List& operator=(List)
        List& operator=(Zeros)
        List& operator=(Lists)
        T& operator[](Int)
        bint operator bool()
        bint operator!()
        void append(T)
        iterator begin()
        iterator end()

    cppclass Dict[Key]:
        Dict& operator=(NoKeys)
        Int& operator[](Key)
        Int get(Key, Int)
        Int setdefault(Key, Int)

cdef extern from *:
    # How many words each kind of set has at hand.
    cppclass ForCells "2":
        pass
    cppclass ForFamilies "8":
        pass
    cppclass ForCandidates "13":
        pass
    cppclass ForLanes "52":
        pass
    cppclass ForTallies "64":
        pass

ctypedef Set[ForCells] Cells
ctypedef Set[ForCells] Totals
ctypedef Set[ForFamilies] Family
ctypedef Set[ForCandidates] Candidates
ctypedef Set[ForLanes] Wide
ctypedef Set[ForTallies] Tally
ctypedef List[Int] Ints
ctypedef List[double] Reals

cdef extern from "sets.h" namespace "sets":
    Bit bit(Int)
    Zeros zeros(Int)
    Zeros new_list()
    Lists new_lists(Int)
    NoKeys new_dict()
    Int pair(Int, Int)
    Int first(Int)
    Int second(Int)
    Int count(Int)
    Int lowest(...)
    Int highest(...)
    Int length(...)
    Members[N] each[N](Set[N])
    Digits digits_in(Int)
    Ints split(...)
    double sqrt "std::sqrt"(double)
    void add_times(Reals, Reals, double)
    void add_first(Reals, Reals, double, Int)
    void turn(Reals, Reals, double, double)
    object to_int(...)
    list to_list(...)

    Int as_index(Int, Int) except *
    Cells as_cells "sets::as_set<2>"(object, Int) except *
    Family as_family "sets::as_set<8>"(object, Int) except *
    Candidates as_candidates "sets::as_set<13>"(object, Int) except *
    Wide as_lanes "sets::as_set<52>"(object, Int) except *
    Tally as_tally "sets::as_set<64>"(object, Int) except *
    Ints as_numbers "sets::as_list<sets::Int>"(object, Int) except *
    List[Ints] as_number_lists "sets::as_list<sets::List<sets::Int>>"(object, Int) except *
    List[Cells] as_cell_sets "sets::as_list<sets::Set<2>>"(object, Int) except *
    List[Candidates] as_candidate_sets "sets::as_list<sets::Set<13>>"(object, Int) except *
