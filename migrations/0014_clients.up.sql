ALTER TABLE runs ADD client text; -- the program that sent it, if that said
