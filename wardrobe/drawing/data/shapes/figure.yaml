# The parts of the figure that keep their shape on every body. A head is 42 high; a shoe stands on y = 0.

ears:
  - cloth pair: 11,21 14.6,20.5 14.4,26 10.5,29

face:
  - use: ears
  - cloth whole: 0,2 10,5.5 13.4,16 12.4,28 7.5,38 0,42

pinned_hair_from_the_front:
  - cloth: 0,-9 7.5,-3 0,3 -7.5,-3
  - cloth: 0,-1 11,3 15.4,14 13.2,24! 10,15 3,8.5! -5,15 -13.2,24! -15.4,14 -11,3
  - fold: 2,5 -7,9 -13,18 | 4,4 10,8 13,16

pinned_hair_from_behind:
  - cloth whole: 0,-1 11,3 15.2,15 12.4,27 7,35 0,37
  - fold pair: 3,35 4.5,22 2,8 | 9,30 10.5,18 5,6
  - cloth: 0,-9 8.5,-1 0,7 -8.5,-1
  - fold: -6,-2 0,-5 6,0

short_hair_from_the_front:
  - cloth: 2,-2.5 12,1.5 15,11 13.4,22! 11.6,15 9.5,9.5! 0,10.5 -9,9! -11.6,15 -13.4,22! -15,11 -10.5,1
  - fold: -8,6 0,2 10,4

short_hair_from_behind:
  - cloth whole: 0,-2.5 11,1.5 15,12 12.8,23 8.5,31 0,33.5
  - fold pair: 2,4 8,12 8,26

lace_up:
  - cloth: -5.2,-16! 0,-15 5.6,-16! 7.6,-8 9,0 4.5,3.6 -3,1.5 -5.8,-6

ballet_flat:
  - cloth: -5.3,-14! 0.8,-7.5 6,-14! 7.6,-7 8.4,0 5.5,4 -1.5,1 -5.4,-6

shoe_from_behind:
  - cloth: -5.2,-12! 0,-13 5.6,-12! 7.4,-5 5,1! 0,1.8 -4.6,1! -5.8,-6
