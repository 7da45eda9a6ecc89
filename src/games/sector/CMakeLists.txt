mesquite_library(PUBLIC base formats game scene vfs vm
                 TESTS_USE render_software
                 JOINED map motion movers senses
                        doom/dehacked doom/monsters doom/player doom/story doom/tables doom/things doom/world
                        heretic/monsters heretic/player heretic/story heretic/tables heretic/things heretic/world
                        hexen/monsters hexen/player hexen/story hexen/tables hexen/things
                        strife/monsters strife/player strife/story strife/tables strife/things strife/world)
