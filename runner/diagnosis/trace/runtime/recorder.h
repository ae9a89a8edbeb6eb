// What an instrumented program calls. It includes nothing, so that it brings no names into the learner's program.

namespace judge_trace {

typedef decltype(sizeof 0) Size;
#ifdef __SIZEOF_INT128__
typedef unsigned __int128 Magnitude;
#else
typedef unsigned long long Magnitude;
#endif

const Size no_length = Size(-1);
/** No more than this many elements of a list are looked at, apart from those that the program assigns to. */
const Size widest_window = 256;

enum Kind { is_text, is_array, is_list, is_record, is_tuple, is_queue, is_deque, is_stack, is_heap, is_set, is_map };

struct Type {
  Kind kind;
  Size size;
  /** It owns no other memory, so equal bytes mean an equal value. */
  bool is_flat;
  /** How many lists lie one inside another. */
  int rank;
  /** Describes a value, by the calls below. A built-in array has `element` and `count` in its place. */
  void (*show)(const void *);
  const Type *element;
  Size count;
};

void put_integer(bool is_negative, Magnitude);
void put_real(double, int digits);
void put_word(const char *);
void put_character(char);
void put_string(const char *, Size);
void put_hidden();
void put_field(const char *name, const void *, const Type *);
/** Only the first `readable` of the elements lie at that address. */
void put_elements(const void *, Size count, Size readable, const Type *);
void put_size(Size);
/** Gives false when it wants no more. */
bool put_item(const void *, const Type *, const void *value = 0, const Type *value_type = 0);

enum Role { as_local = 0, as_global = 1, as_parameter = 2, as_reference = 4, as_unset = 8 };

/** With `rows` and the others, it is an array of that type whose size is known only when it runs. */
void begin_variable(const char *name, int role, const void *, const Type *, Size rows, Size columns, Size layers);
void end_variable();
void begin_call(const char *name, int line);
void note_result(const void *, const Type *);
void end_call();
/** A write is recorded even if it leaves the value as it was. */
void note_written(const void *, Size);
void note_bad_index(const char *expression, long long index, Size length);

}

extern "C" void judge_step(int line);
