package httpapi

func (s *server) publicLogRoutes() []route { return nil }
