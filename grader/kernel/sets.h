// What Python's int, list and dict become in a compiled kernel. Nothing here knows of Sudoku.
// sets.py says what each function means, and sets.pxd shows them to Cython.
#pragma once
#include <Python.h>

#include <algorithm>
#include <cstdint>
#include <memory>
#include <unordered_map>
#include <vector>
#ifdef _MSC_VER
#include <intrin.h>
#define SELDOM __declspec(noinline)
#else
#define SELDOM __attribute__((noinline, cold))
#endif
#if PY_BIG_ENDIAN
#error "sets are converted as little-endian bytes"
#endif
#if PY_VERSION_HEX >= 0x030d0000
#define LITTLE_AND_UNSIGNED 1, 0, 1
#else
#define LITTLE_AND_UNSIGNED 1, 0
#endif
#define REQUIRE(condition) ((condition) ? (void)0 : Py_FatalError("kernel: not " #condition))
#ifdef GRADER_CHECKED
#define CHECK REQUIRE
#else
#define CHECK(condition) ((void)0)
#endif

namespace sets {
using Word = std::uint64_t;
using Int = long long;

inline Int count(Word w) {
  w -= w >> 1 & 0x5555555555555555;
  w = (w & 0x3333333333333333) + (w >> 2 & 0x3333333333333333);
  return ((w + (w >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56;
}
#ifdef _MSC_VER
inline Int lowest(Word w) { unsigned long n; return _BitScanForward64(&n, w) ? Int(n) : -1; }
inline Int highest(Word w) { unsigned long n; return _BitScanReverse64(&n, w) ? Int(n) : -1; }
#else
inline Int lowest(Word w) { return w ? __builtin_ctzll(w) : -1; }
inline Int highest(Word w) { return w ? 63 - __builtin_clzll(w) : -1; }
#endif

struct Bit { Int n; };
inline Bit bit(Int n) { CHECK(n >= 0); return {n}; }
struct Zeros { Int n; };
inline Zeros zeros(Int n) { return {n}; }

// An int that is not negative. N words are at hand, which is enough for a 9x9. Any more are on
// the heap, where the last is never 0.
template <int N> struct Set {
  Word low[N];
  std::unique_ptr<std::vector<Word>> high;

  struct Unset {};
  explicit Set(Unset) {}
  Set() : low{} {}
  Set(Bit b) : low{} { *this |= b; }
  Set(const Set& other) { *this = other; }
  Set(Set&&) = default;
  Set& operator=(Set&&) = default;
  Set& operator=(const Set& other) {
    std::copy(other.low, other.low + N, low);
    if (high || other.high) copy_high(other);
    return *this;
  }
  Set& operator=(int small) { return *this = Set(small); }
  Set& operator=(Bit b) { return *this = Set(b); }
  Set& operator=(PyObject* number) { return *this = Set(number); }
  explicit Set(int small) : low{Word(small)} {}
  explicit Set(PyObject* number) : low{} {
    REQUIRE(PyLong_Check(number));
    Int words = (_PyLong_NumBits(number) + 63) / 64;
    std::vector<Word> all(words > N ? words : 0);
    auto bytes = (unsigned char*)(words > N ? all.data() : low);
    REQUIRE(!_PyLong_AsByteArray((PyLongObject*)number, bytes, words * 8, LITTLE_AND_UNSIGNED));
    for (Int i = all.size(); i--;) put(i, all[i]);
  }

  Int words() const { return N + (high ? high->size() : 0); }
  Word word(Int i) const { return i < N ? low[i] : i < words() ? (*high)[i - N] : 0; }
  Word from(Int n) const { return word(n / 64) >> n % 64 | word(n / 64 + 1) << 1 << (63 - n % 64); }
  void put(Int i, Word w) { i < N ? void(low[i] = w) : put_high(i - N, w); }
  SELDOM void put_high(std::size_t i, Word w) {
    if (!high) high.reset(new std::vector<Word>);
    if (i >= high->size()) high->resize(i + 1);
    (*high)[i] = w;
    trim();
  }
  void trim() {
    while (!high->empty() && !high->back()) high->pop_back();
    if (high->empty()) high.reset();
  }
  SELDOM void copy_high(const Set& other) {
    high.reset(other.high ? new std::vector<Word>(*other.high) : nullptr);
  }

  template <class Op> static Set zip(const Set& a, const Set& b, Op op) {
    Set result{Unset()};
    for (int i = 0; i < N; i++) result.low[i] = op(a.low[i], b.low[i]);
    if (a.high || b.high) result.zip_high(a, b, op);
    return result;
  }
  template <class Op> SELDOM void zip_high(const Set& a, const Set& b, Op& op) {
    high.reset(new std::vector<Word>(std::max(a.words(), b.words()) - N));
    for (std::size_t i = 0; i < high->size(); i++) (*high)[i] = op(a.word(N + i), b.word(N + i));
    trim();
  }

  // `~b` and `a >> n` are left undone, so that `a & ~b` and `a >> n & 1` can be one step.
  struct Not { const Set& set; };
  struct Shifted {
    const Set& set;
    Int by;
    Int operator&(Int mask) const { return set.from(by) & mask; }
    operator Set() const {
      Set result{Unset()};
      int i = 0, whole = by / 64, part = by % 64;
      for (; i + whole + 1 < N; i++)
        result.low[i] = set.low[i + whole] >> part | set.low[i + whole + 1] << 1 << (63 - part);
      for (; i < N; i++) result.low[i] = set.from(64 * i + by);
      for (Int j = set.words(); j-- > N;) result.put(j, set.from(64 * j + by));
      return result;
    }
  };
  Int operator&(Int mask) const { return low[0] & mask; }
  Not operator~() const { return {*this}; }
  Shifted operator>>(Int n) const { CHECK(n >= 0); return {*this, n}; }
  Set operator<<(Int n) const {
    Set result;
    for (Int i = (bit_length() + n + 63) / 64; i-- > n / 64;)
      result.put(i, 64 * i < n ? low[0] << n % 64 : from(64 * i - n));
    return result;
  }

  using Arg = const Set&;
  friend Set operator&(Arg a, Arg b) { return zip(a, b, [](Word x, Word y) { return x & y; }); }
  friend Set operator|(Arg a, Arg b) { return zip(a, b, [](Word x, Word y) { return x | y; }); }
  friend Set operator^(Arg a, Arg b) { return zip(a, b, [](Word x, Word y) { return x ^ y; }); }
  friend Set operator&(Arg a, Not b) { return zip(a, b.set, [](Word x, Word y) { return x & ~y; }); }
  friend Set operator-(Arg a, Arg b) {
    return zip(a, b, [owed = Word(0)](Word x, Word y) mutable {
      Word difference = x - y - owed;
      owed = (x < y) | ((x == y) & owed);
      return difference;
    });
  }
  // Only for small counts packed in bytes, which never carry.
  void operator+=(Arg b) { *this = zip(*this, b, [](Word x, Word y) { return x + y; }); }
  void operator&=(Arg b) { *this = *this & b; }
  void operator&=(Not b) { *this = *this & b; }
  void operator|=(Arg b) { *this = *this | b; }
  void operator^=(Arg b) { *this = *this ^ b; }
  void operator|=(Bit b) { put(b.n / 64, word(b.n / 64) | Word(1) << b.n % 64); }
  void operator^=(Bit b) { put(b.n / 64, word(b.n / 64) ^ Word(1) << b.n % 64); }

  explicit operator bool() const {
    Word any = 0;
    for (Word w : low) any |= w;
    return any || high;
  }
  bool operator==(Arg b) const { return !(*this ^ b); }
  bool operator!=(Arg b) const { return !(*this == b); }
  Int bit_count() const {
    Int total = 0;
    for (Int i = words(); i--;) if (Word w = word(i)) total += count(w);
    return total;
  }
  Int bit_length() const {
    for (Int i = words(); i--;) if (Word w = word(i)) return 64 * i + highest(w) + 1;
    return 0;
  }
};

template <int N> Int highest(const Set<N>& set) { return set.bit_length() - 1; }
template <int N> Int lowest(const Set<N>& set) {
  for (Int i = 0; i < set.words(); i++) if (Word w = set.word(i)) return 64 * i + lowest(w);
  return -1;
}

template <int N> struct Members {
  Set<N> set;
  struct iterator {
    const Set<N>* set;
    Int at;
    Word left;
    void skip() { while (!left && ++at < set->words()) left = set->word(at); }
    Int operator*() const { return 64 * at + lowest(left); }
    iterator& operator++() { left &= left - 1; skip(); return *this; }
    bool operator!=(const iterator&) const { return left; }
  };
  iterator begin() const { iterator first{&set, -1, 0}; first.skip(); return first; }
  iterator end() const { return {}; }
};
template <int N> Members<N> each(const Set<N>& set) { return {set}; }
inline Members<1> digits_in(Word small) { Members<1> all; all.set.low[0] = small; return all; }

inline void assign(Int& to, PyObject* from) { to = PyLong_AsLongLong(from); }
template <class T> void assign(T& to, PyObject* from) { to = T(from); }

// As in Python, a copy is another name for the same items, and a loop sees what is appended.
template <class T> struct List {
  std::shared_ptr<std::vector<T>> items;

  List() = default;
  explicit List(Zeros z) : items(std::make_shared<std::vector<T>>(z.n)) {}
  explicit List(PyObject* sequence) {
    REQUIRE(PyList_Check(sequence) || PyTuple_Check(sequence));
    *this = List(zeros(PySequence_Fast_GET_SIZE(sequence)));
    for (Int i = size(); i--;) assign((*this)[i], PySequence_Fast_GET_ITEM(sequence, i));
  }
  List& operator=(Zeros z) { return *this = List(z); }
  List& operator=(PyObject* sequence) { return *this = List(sequence); }
  Int size() const { CHECK(items); return items->size(); }
  T& operator[](Int i) const { CHECK(0 <= i && i < size()); return (*items)[i]; }
  void append(const T& item) {
    if (items->empty()) items->reserve(8);
    items->push_back(item);
  }
  explicit operator bool() const { return size(); }
  struct iterator {
    std::vector<T>* items;
    std::size_t at;
    T& operator*() const { return (*items)[at]; }
    iterator& operator++() { at++; return *this; }
    bool operator!=(const iterator&) const { return at < items->size(); }
  };
  iterator begin() const { CHECK(items); return {items.get(), 0}; }
  iterator end() const { return {}; }
};
template <class T> Int length(const List<T>& list) { return list.size(); }

template <int N> List<Int> split(const Set<N>& set, Int width, Int count) {
  List<Int> parts(zeros(count));
  for (Int i = 0; i < count; i++) parts[i] = set >> i * width & ((Int(1) << width) - 1);
  return parts;
}

struct Hash {
  std::size_t operator()(Int key) const { return key ^ key >> 23; }
  template <int N> std::size_t operator()(const Set<N>& key) const {
    Word hash = 0;
    for (Int i = key.words(); i--;) hash = (hash << 7 | hash >> 57) * 5 + key.word(i);
    return hash;
  }
};

// A dict whose values are small ints.
template <class Key> struct Dict {
  std::unordered_map<Key, Int, Hash> items;
  Dict() = default;
  explicit Dict(PyObject* empty) { CHECK(!PyDict_Size(empty)); }
  Dict& operator=(PyObject* empty) { return *this = Dict(empty); }
  Int& operator[](const Key& key) { return items[key]; }
  Int setdefault(const Key& key, Int value) { return items.try_emplace(key, value).first->second; }
  Int get(const Key& key, Int missing) const {
    auto found = items.find(key);
    return found == items.end() ? missing : found->second;
  }
};

inline PyObject* to_int(Int small) { return PyLong_FromLongLong(small); }
template <int N> PyObject* to_int(const Set<N>& set) {
  std::vector<Word> all;
  for (Int i = 0; set.high && i < set.words(); i++) all.push_back(set.word(i));
  auto bytes = (const unsigned char*)(set.high ? all.data() : set.low);
  return _PyLong_FromByteArray(bytes, (set.bit_length() + 7) / 8, 1, 0);
}
template <class T> PyObject* to_list(const List<T>& items) {
  PyObject* list = PyList_New(items.size());
  for (Int i = 0; list && i < items.size(); i++)
    if (PyObject* item = to_int(items[i])) PyList_SET_ITEM(list, i, item);
    else Py_CLEAR(list);
  return list;
}
}  // namespace sets
