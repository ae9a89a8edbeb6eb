// Lets a C program compile as C++.

#define _Bool bool
#define restrict
#define catch judge_catch
#define class judge_class
#define delete judge_delete
#define friend judge_friend
#define new judge_new
#define operator judge_operator
#define private judge_private
#define template judge_template
#define this judge_this
#define throw judge_throw
#define try judge_try
#define using judge_using
