package lesson

var connect4Lessons = []Lesson{}
