package httpapi

func (s *server) consoleRoutes() []route { return nil }
