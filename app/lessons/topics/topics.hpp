#pragma once

#include "questions/topic.hpp"

/// What each lesson lets a teacher vary and ask, and its questions for practice.
namespace linelab::topics {

// lines.cpp
Topic line();
Topic distance();
Topic circle();
Topic crossing();

// games.cpp
Topic sweep();
Topic response();
Topic mass();

// slopes.cpp
Topic playground();
Topic incline();
Topic impact();
Topic sandbox();

// Each in the file of its name.
Topic energy();
Topic pulleys();
Topic momentum();
Topic swing();

}  // namespace linelab::topics
